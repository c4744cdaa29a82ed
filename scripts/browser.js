import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const SETTING = 'VERB_FORGE_BROWSER';
const COMMANDS = [
  // Chromium without its own interface, which opens a page several times faster.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function onPath(command) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, command)).find((file) => existsSync(file));
}

// Ubuntu's chromium-browser can be a stub that only asks for a snap. On Windows, --version opens a window.
const works = (file) =>
  file && existsSync(file) && (process.platform === 'win32' || spawnSync(file, ['--version']).status === 0);

function findBrowser() {
  const chosen = process.env[SETTING];
  if (!chosen) return [...COMMANDS.map(onPath), ...USUAL_PLACES, chromium.executablePath()].find(works);
  const file = [chosen, onPath(chosen)].find(works);
  if (!file) throw new Error(`${SETTING} is "${chosen}", which is not a browser that runs.`);
  return file;
}

function succeeds(command, ...args) {
  console.error(`> ${[command, ...args].join(' ')}`);
  return spawnSync(command, args, { stdio: ['ignore', 2, 2] }).status === 0;
}

function installWithApt() {
  if (!onPath('apt-get')) return;
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  // One unreachable source fails the update, though the others may do.
  succeeds(...apt, 'update');
  const install = (name) =>
    succeeds(...apt, 'install', '--yes', '--no-install-recommends', name, 'fonts-liberation');
  if (!install('chromium-headless-shell')) install('chromium');
}

function installWithPlaywright() {
  const cli = path.resolve(import.meta.dirname, '../node_modules/@playwright/test/cli.js');
  succeeds(process.execPath, cli, 'install', '--no-shell', 'chromium');
}

/** The path of a Chrome or Chromium, installed now if there is none. Throws rather than go without. */
export function ensureBrowser() {
  for (const install of [null, installWithApt, installWithPlaywright]) {
    install?.();
    const browser = findBrowser();
    if (browser) return browser;
  }
  throw new Error(
    `No Chrome or Chromium was found or could be installed. Set ${SETTING} to the path of one.`,
  );
}
