// Fills in the lines that Keeping.astro leaves hidden at the top of a lesson.

export interface Bar {
  offer(step: Element | undefined): void;
  warn(trouble: string | undefined): void;
  show(line: 'room' | 'set-aside'): void;
}

export function openBar(bar: HTMLElement, onexport: () => void): Bar {
  function line(name: string, words: string | undefined): HTMLElement {
    const element = bar.querySelector(`.${name}`) as HTMLElement;
    element.hidden = words === undefined;
    element.querySelector('.blank')?.replaceChildren(words ?? '');
    return element;
  }

  for (const button of bar.querySelectorAll('button')) button.onclick = onexport;
  return {
    offer(step) {
      const link = line('carry-on', step?.querySelector('h2 a')?.textContent);
      link.setAttribute('href', `#${step?.id ?? ''}`);
    },
    warn: (trouble) => void line('unsaved', trouble),
    show: (name) => void line(name, ''),
  };
}
