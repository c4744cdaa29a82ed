// The built command line, run afresh each time as a user would run it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { wallClock } from './yardstick';

export interface Finished<Report> {
  report: Report;
  seconds: number;
  /** Both cover every thread. */
  cpuSeconds: number;
  peakMegabytes: number;
}

export interface CommandLine {
  run<Report>(...args: string[]): Finished<Report>;
  /** Writes a JSON file that lasts as long as the build, and returns its path. */
  write(name: string, content: unknown): string;
}

const METER = `if (require('worker_threads').isMainThread)
  process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** The build is put inside node_modules, where its dependencies resolve. */
export async function withCommandLine(work: (cli: CommandLine) => void | Promise<void>): Promise<void> {
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = mkdtempSync(path.resolve('node_modules/.cache/verb-forge-bench-'));
  const write = (name: string, content: unknown): string => {
    writeFileSync(path.join(folder, name), JSON.stringify(content));
    return path.join(folder, name);
  };
  function run<Report>(...args: string[]): Finished<Report> {
    const command = [
      '--require',
      path.join(folder, 'meter.cjs'),
      path.join(folder, 'cli.js'),
      ...args,
      '--json',
    ];
    const start = wallClock();
    const { output, status } = spawnSync(process.execPath, command, {
      encoding: 'utf8',
      maxBuffer: Infinity,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    });
    const seconds = wallClock() - start;
    const [, report, errors, meter] = output;
    if (!report || !meter) throw new Error(`${args.join(' ')} ended with status ${status}.\n${errors}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(meter) as NodeJS.ResourceUsage;
    return {
      report: JSON.parse(report) as Report,
      seconds,
      cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
      peakMegabytes: maxRSS / 1024,
    };
  }
  try {
    await build({ configFile: 'vite.node.config.ts', logLevel: 'error', build: { outDir: folder } });
    write('package.json', { type: 'module' });
    writeFileSync(path.join(folder, 'meter.cjs'), METER);
    await work({ run, write });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
