// All that the view needs once a student has begun to type. The prover itself is in the worker.
export { readConjecture, readLettered } from '#games/lettered.ts';
export { default as Counterexample } from '#proving/Counterexample.svelte';
export { prover } from '#proving/prover.ts';
export { default as Reading } from '#proving/Reading.svelte';
export { default as RuleGrid } from '#proving/RuleGrid.svelte';
