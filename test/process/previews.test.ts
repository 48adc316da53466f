import { expect, test } from 'vitest';
import { setUp } from '../support/rooms.ts';

async function cardOf(link: string) {
  const tags = (await (await fetch(link)).text()).matchAll(/<meta property="og:(.+?)" content="(.*?)"/g);
  return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
}

test('a link pasted into a chat has a title and a picture, and tells nothing of the room', async () => {
  const { url, create } = await setUp();
  const { code } = await create({ name: 'Heron' });
  const spaced = `${code.slice(0, 3)} ${code.slice(3)}`;
  const card = await cardOf(`${url}/r/${code.toLowerCase()}`);
  expect(card.title).toBe(`Join room ${spaced} · Hanoi Live`);
  expect(await cardOf(`${url}/r/AAAAAA`)).toEqual({ ...card, title: 'Join room AAA AAA · Hanoi Live' });
  expect((await cardOf(`${url}/w/${code}`)).title).toBe(`Watch room ${spaced} · Hanoi Live`);
  expect((await cardOf(`${url}/r/%22%3E%3Cb%3E`)).title).toBe('Race friends at the Tower of Hanoi · Hanoi Live');

  const picture = await fetch(card.image);
  expect(picture.headers.get('content-type')).toBe('image/png');
  expect(picture.headers.get('cross-origin-resource-policy')).toBe('cross-origin');
  const png = Buffer.from(await picture.arrayBuffer());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)].map(String)).toEqual([card['image:width'], card['image:height']]);
});

test('behind a proxy, the picture is at the public address', async () => {
  const { url } = await setUp({ publicUrl: 'https://school.example/hanoi/' });
  expect(await cardOf(`${url}/hanoi/learn`)).toMatchObject({
    title: 'See the recursion at work · Hanoi Live',
    image: 'https://school.example/hanoi/preview.png',
  });
});
