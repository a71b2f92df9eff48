// Starts a Svelte island as Astro does, once the games that its frame names have been loaded.
import startIsland from '@astrojs/svelte/client.js';
import { loadGames } from '#games/onPage.ts';

const startWithGames: typeof startIsland =
  (island) =>
  async (...given) => {
    await loadGames(island.closest<HTMLElement>('[data-games]')?.dataset.games ?? '');
    await startIsland(island)(...given);
  };

export default startWithGames;
