// The running WebAssembly of kernel/. One instance serves a thread, and holds one tree at a time.
import { KERNEL_BYTES } from './kernelBytes.ts';
import { writeWeights } from './patterns.ts';
import { PATTERN_WEIGHTS } from './patternWeights.ts';

/** kernel/index.ts describes each of these. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  stonesAddress(): number;
  adviceAddress(): number;
  weightsAddress(): number;
  prepare(columns: number, rows: number, misere: boolean, patience: number, seed: number): void;
  plant(mover: number, last: number): void;
  grow(playouts: number): number;
  winningSpot(): number;
  strike(spot: number): void;
  priorOf(spot: number): number;
  visitsOf(spot: number): number;
  winsOf(spot: number): number;
}

export interface Wasm {
  readonly call: Exports;
  /** A view is made each time, because it dies when the memory grows. */
  stones(): Uint8Array;
  advice(): Float32Array;
  weights(): Float32Array;
  /** kernel/host.ts describes it. */
  consult: (mover: number) => number;
}

const MOST_SPOTS = 832;

let running: Wasm | undefined;

export const wasm = (): Wasm => (running ??= start());

function start(): Wasm {
  const host = { consult: (mover: number): number => started.consult(mover) };
  const instance = new WebAssembly.Instance(new WebAssembly.Module(KERNEL_BYTES), { host });
  const call = instance.exports as unknown as Exports;
  const started: Wasm = {
    call,
    stones: () => new Uint8Array(call.memory.buffer, call.stonesAddress(), MOST_SPOTS),
    advice: () => new Float32Array(call.memory.buffer, call.adviceAddress(), MOST_SPOTS),
    weights: () => new Float32Array(call.memory.buffer, call.weightsAddress()),
    consult: () => 0,
  };
  writeWeights(started.weights(), PATTERN_WEIGHTS);
  return started;
}
