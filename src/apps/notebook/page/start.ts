import { mount } from 'svelte';
import { loadEveryGame } from '#games/onPage.ts';
import NotebookPage from './NotebookPage.svelte';

const target = document.getElementById('notebook') as HTMLElement;
void loadEveryGame().then(() => {
  target.replaceChildren();
  mount(NotebookPage, { target });
});
