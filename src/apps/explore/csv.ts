import { download } from '#platform/files.ts';
import type { Study } from './study.ts';

function csvOf({ values }: Study): string {
  const lines = Array.from(values, (value, size) => `${size},${value}\r\n`);
  return `pile,value\r\n${lines.join('')}`;
}

const LONGEST_NAME = 60;

export function downloadCsv(study: Study): void {
  const rule = study.rule.name.replace(/[:,]/g, '-').slice(0, LONGEST_NAME);
  download(`${rule}-values.csv`, csvOf(study), 'text/csv');
}
