// The small print under an exercise. The student's words only ever go in as text.
import { announce } from '#platform/announce.ts';
import { shownAttempt } from '#course/syllabus.ts';
import type { Notes } from './answers.ts';

function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = document.createElement(name);
  made.className = className;
  made.append(...children);
  return made;
}

function linesFor({ work, isStale, trouble }: Notes, onexport: () => void): HTMLElement[] {
  if (!work) return [];
  const { latest, others } = work;
  const lines: HTMLElement[] = [];
  if (trouble) {
    const button = element('button', 'as-link', 'Export your work as a file');
    button.onclick = onexport;
    lines.push(element('p', 'warning', `Nothing is being saved. ${trouble} `, button));
  } else if (isStale && latest.outcome !== 'open') {
    const words = 'This exercise has changed since you answered it. Your answer is still kept:';
    lines.push(element('p', '', words, element('q', '', latest.words)));
  } else if (latest.outcome === 'written') lines.push(element('p', '', 'Saved on this device.'));

  const versions = others.filter(({ outcome }) => outcome === 'written');
  if (versions.length > 0) {
    const summary = element('summary', '', 'You also wrote this, elsewhere or earlier');
    const quotes = versions.map(({ words }) => element('q', '', words));
    lines.push(element('details', '', summary, ...quotes));
  }
  return lines;
}

let hasWarned = false;

export function showNotes(id: string, notes: Notes, onexport: () => void): void {
  const frame = document.getElementById(id);
  frame?.classList.toggle('solved', shownAttempt(notes.work)?.outcome === 'right');
  if (notes.trouble && !hasWarned) announce(`Nothing is being saved. ${notes.trouble}`);
  hasWarned ||= notes.trouble !== undefined;

  const old = frame?.querySelector('.kept');
  const fresh = element('div', 'kept label live-only', ...linesFor(notes, onexport));
  // Left alone, a version that the student has opened to copy from stays open.
  if (fresh.textContent === (old?.textContent ?? '')) return;
  old?.remove();
  if (fresh.textContent) frame?.querySelector('.card')?.append(fresh);
}
