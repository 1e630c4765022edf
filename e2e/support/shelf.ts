// A run must be minutes long before the page shelves any of it, so these put the shelf alone in a real browser.
import { build } from 'vite';

export async function shelveTexts(page) {
  const lib = { entry: 'src/web/storage/shelf-in-browser.ts', formats: ['iife'], name: 'shelving' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate(() => {
    const shelf = shelving.shelfInBrowser();
    const noise = () => crypto.getRandomValues(new Uint32Array(16_000)).join();
    window.texts = Array.from({ length: 30 }, () => `小明\n${noise()}`);
    window.fetches = texts.map(shelf);
  });
}

export const fetchFirstText = (page) =>
  page.evaluate(() => {
    // These push the first text's file out of the shelf's memory.
    const areOthersSame = fetches.slice(1).every((fetch, at) => fetch() === texts[at + 1]);
    const { send } = XMLHttpRequest.prototype;
    let isFromFile = false;
    XMLHttpRequest.prototype.send = function () {
      isFromFile = true;
      send.call(this);
    };
    const isSame = fetches[0]() === texts[0] && areOthersSame;
    XMLHttpRequest.prototype.send = send;
    return { isSame, isFromFile };
  });
