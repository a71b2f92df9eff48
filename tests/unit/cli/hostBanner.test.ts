import { expect, test } from 'vitest';
import { invitation, roomAddresses } from '#cli/hostBanner.ts';
import { readPrintedCode } from '../../support/codes.ts';

const at = (address, more = {}) => [{ address, family: 'IPv4', internal: false, ...more }];

test('the room’s own network comes before containers, VPNs and a cable that leads nowhere', () => {
  const found = {
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    'vEthernet (WSL)': at('172.20.0.1'),
    eth0: at('169.254.3.4'),
    utun3: at('10.8.0.2'),
    'Wi-Fi': [...at('fe80::1', { family: 'IPv6' }), ...at('192.168.1.20')],
  };
  expect(roomAddresses(80, found).map((address) => new URL(address).hostname)).toEqual([
    '192.168.1.20',
    '169.254.3.4',
    '172.17.0.1',
    '172.20.0.1',
    '10.8.0.2',
  ]);
});

test.each([true, false])('the printed code is of the best address (colour: %s)', (inColour) => {
  const text = invitation(['http://192.168.1.20:4713/', 'http://10.8.0.2:4713/'], inColour);
  expect(readPrintedCode(text)).toBe('http://192.168.1.20:4713/');
  expect(text).toContain('try http://10.8.0.2:4713/');
  expect(text.includes('\u001b')).toBe(inColour);
});

test('with no network, it says so', () => {
  expect(invitation([], false)).toContain('on no network');
});
