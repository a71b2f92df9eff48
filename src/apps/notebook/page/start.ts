import { mount } from 'svelte';
import NotebookPage from './NotebookPage.svelte';

const target = document.getElementById('notebook') as HTMLElement;
target.replaceChildren();
mount(NotebookPage, { target });
