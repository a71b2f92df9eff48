// What /offline/ says about this device.
import { address } from './address.ts';
import { SERVICE_WORKER } from './offlineNames.ts';

const KEPT = 'The whole course is on this device, ready for when there is no network.';
const ARRIVING = 'Copying the course to this device…';
const CUT_OFF = 'The copy could not be finished. Reload this page to go on with it.';
const REFUSED = 'This browser is keeping no copy. It may be blocking this site’s storage.';
const PLAIN_HTTP = 'A browser keeps no copy from a plain http address like this one. Use the zip.';

export async function watchKeptCopy(say: (words: string) => void): Promise<void> {
  if (location.protocol === 'file:') return;
  if (!isSecureContext) return say(PLAIN_HTTP);
  try {
    const { active, installing, waiting } = await navigator.serviceWorker.register(
      address(SERVICE_WORKER),
    );
    const worker = active ?? waiting ?? installing;
    const report = (): void => {
      if (worker?.state === 'activated') say(KEPT);
      else if (!active) say(!worker || worker.state === 'redundant' ? CUT_OFF : ARRIVING);
    };
    say(active ? KEPT : ARRIVING);
    worker?.addEventListener('statechange', report);
    report();
  } catch {
    say(REFUSED);
  }
}

/** Shows the holder of a button, in a browser that lets a page offer to be installed. */
export function offerInstall(holder: HTMLElement): void {
  addEventListener('beforeinstallprompt', (offer) => {
    holder.hidden = false;
    holder.onclick = () => {
      holder.hidden = true;
      void (offer as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
}
