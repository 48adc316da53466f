import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, soon, useBrowser } from '../support/browser.ts';
import { runNode, SERVER, scratchFolder } from '../support/command.ts';
import { listening } from '../support/processes.ts';
import { adapter, pretendNetworks } from '../support/stand-ins.ts';

const device = useBrowser();
const qrLabel = (page: Page) => page.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');

test('the QR code prefers Wi-Fi, offers the other addresses, and follows a change of network', async () => {
  const network = pretendNetworks({
    'Ethernet 2': adapter('192.168.56.1', '0a:00:27:00:00:0c'),
    Office: adapter('10.8.0.2', '00:00:00:00:00:00'),
    'vEthernet (WSL)': adapter('172.20.0.1'),
    Ethernet: adapter('10.0.0.4'),
    'Wi-Fi': adapter('192.168.1.7'),
  });
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', scratchFolder()];
  const { port, output } = await listening(runNode([...network.flags, SERVER, ...flags]));
  const url = `http://127.0.0.1:${port}`;
  const page = await device(url);
  await button(page, 'Race friends').click();
  await soon(() => qrLabel(page)).toContain(`http://192.168.1.7:${port}/r/`);
  const choice = page.getByLabel('Try another address');
  await soon(() => choice.locator('option').allTextContents()).toEqual(
    ['192.168.1.7', '10.0.0.4', '192.168.56.1', '10.8.0.2', '172.20.0.1'].map((address) => `${address}:${port}`),
  );
  const proxied = await fetch(`${url}/api/addresses`, { headers: { 'X-Forwarded-For': '192.0.2.1' } });
  expect((await proxied.json()).otherUrls).toEqual([]);

  const projector = await page.context().newPage();
  await projector.goto(page.url().replace('/r/', '/w/'));
  await projector.getByText(`192.168.1.7:${port}`).first().waitFor();
  await choice.selectOption({ label: `10.0.0.4:${port}` });
  await projector.getByText(`Join at 10.0.0.4:${port}`).first().waitFor();
  await page.reload();
  await soon(() => qrLabel(page)).toContain('10.0.0.4');

  network.change({ 'Wi-Fi': adapter('192.168.43.9') });
  await soon(() => qrLabel(page)).toContain('192.168.43.9');
  expect(await choice.count()).toBe(0);
  await soon(() => output.stdout).toMatch(/have changed.*█.*open http:\/\/192.168.43.9:\d+\n$/s);
});
