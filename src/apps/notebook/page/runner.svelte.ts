// Runs code cells in turn, in one sandbox that starts when it is first needed.
import { allowance, type Output, type Reply } from '../outputs.ts';
import { MISBEHAVED, openSandbox, type Sandbox } from '../sandbox/frame.ts';
import type { LiveCell, Ran, Sheet } from './sheet.svelte.ts';

/** Past its allowance, a run may still say that it was cut, and give its value or its error. */
const LAST_WORDS = 4;

const STOPPED = 'Stopped. Your text is all here, but the names that cells made are forgotten.';

function joined(outputs: readonly Output[], output: Output): Output[] {
  const last = outputs.at(-1);
  if (last?.kind !== 'log' || output.kind !== 'log') return [...outputs, output];
  return outputs.with(-1, { kind: 'log', text: `${last.text}\n${output.text}` });
}

interface Job {
  readonly cell: LiveCell;
  readonly fits: ReturnType<typeof allowance>;
  ran: Ran;
}

/** Until this is called the old output stays, so that the page does not jump. */
function show(job: Job, output: Output | undefined): void {
  if (output) job.ran = { ...job.ran, outputs: joined(job.ran.outputs, output) };
  job.cell.ran = job.ran;
}

export class Runner {
  running = $state.raw<LiveCell>();
  waiting = $state.raw<readonly LiveCell[]>([]);
  /** Earlier runs were in a sandbox that has gone. */
  firstRememberedRun = $state(1);

  readonly #sheet: Sheet;
  /** Hears of each cell that finishes. `isLast` says that no other is waiting. */
  readonly #onfinish: (cell: LiveCell, isLast: boolean) => void;
  #sandbox: Sandbox | undefined;
  #runs = 0;
  #latest: Job | undefined;
  #previous: Job | undefined;

  constructor(sheet: Sheet, onfinish: (cell: LiveCell, isLast: boolean) => void) {
    this.#sheet = sheet;
    this.#onfinish = onfinish;
  }

  run(cells: readonly LiveCell[]): void {
    const wanted = cells.filter((cell) => cell.kind === 'code' && !this.waiting.includes(cell));
    this.waiting = [...this.waiting, ...wanted];
    if (!this.running) this.#startNext();
  }

  /** Forgets every name and all output first, so that the result depends on the text alone. */
  runAfresh(cells: readonly LiveCell[]): void {
    this.close();
    for (const cell of this.#sheet.cells) if (!cells.includes(cell)) cell.ran = undefined;
    this.run(cells);
  }

  stop(text = STOPPED): void {
    const job = this.#latest;
    this.close();
    if (!job) return;
    show(job, { kind: 'notice', text });
    this.#onfinish(job.cell, true);
  }

  close(): void {
    this.#sandbox?.close();
    this.#sandbox = this.#latest = this.#previous = this.running = undefined;
    this.waiting = [];
    this.firstRememberedRun = this.#runs + 1;
  }

  #startNext(): void {
    const { cells } = this.#sheet;
    const [cell, ...others] = this.waiting.filter((one) => cells.includes(one));
    this.running = cell;
    this.waiting = others;
    if (!cell) return;
    const after = cells.slice(0, cells.indexOf(cell)).findLast(({ ran }) => ran)?.ran?.run ?? 0;
    const ran = { run: ++this.#runs, source: cell.source, after, outputs: [] };
    this.#previous = this.#latest;
    this.#latest = { cell, ran, fits: allowance(LAST_WORDS) };
    this.#sandbox ??= openSandbox({
      reply: (reply, bytes) => this.#receive(reply, bytes),
      failed: (reason) => this.stop(reason),
    });
    this.#sandbox.send({ run: ran.run, cell: cell.id, source: cell.source });
  }

  #receive({ run, output }: Reply, bytes: number): void {
    // A timer's output can cross with the request for the next run.
    const job = [this.#latest, this.#previous].find((one) => one?.ran.run === run);
    const isExpected = output ? job?.fits(output, bytes) : job === this.#latest && this.running;
    if (!job || !isExpected) return this.stop(MISBEHAVED);
    show(job, output);
    if (output) return undefined;
    // Later cells would only fail for want of this one's names.
    if (job.ran.outputs.some(({ kind }) => kind === 'error')) this.waiting = [];
    this.#startNext();
    return this.#onfinish(job.cell, !this.running);
  }
}
