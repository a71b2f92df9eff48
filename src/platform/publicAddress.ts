// Which address of this site another device can open.
import { address, root } from './address.ts';

const THIS_DEVICE =
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\]|(.+\.)?localhost\.?)$/;

/** `home` is the site's root as this browser has it. `room` is what `--host` gave the page. */
export function reachableRoot(home: string, room: string | undefined): string | undefined {
  const { protocol, hostname } = new URL(home);
  return protocol === 'file:' || THIS_DEVICE.test(hostname) ? room : home;
}

export function rootForOthers(): string | undefined {
  if (typeof document === 'undefined') return undefined;
  return reachableRoot(
    root(),
    document.querySelector<HTMLMetaElement>('meta[name="room"]')?.content,
  );
}

/** For a link that is handed out. Where no other device could open one, it is this device's own. */
export function addressForOthers(route: string, fragment?: string): string {
  const shared = rootForOthers();
  return shared ? shared + route + (fragment ? `#${fragment}` : '') : address(route, fragment);
}
