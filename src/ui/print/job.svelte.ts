import { inWords } from '../../files/cards/content';
import { cutWarning } from '../../files/cards/warnings';
import type { Side } from '../../files/print/page';
import { getImage } from '../../store/images';
import type { Assets } from '../card/canvas';
import { iconPath } from '../card/icons';
import { downloadBlob } from '../widgets/download';
import { attempt } from '../widgets/toasts.svelte';

export interface Download {
  name: string;
  type: string;
  bytes: Uint8Array;
}

/** The making of one file: how far it is, what went less than well, and the means to stop it. */
export class PrintJob implements Assets {
  /** Undefined while no file is being made. */
  progress = $state<number>();
  warnings = $state.raw<string[]>([]);
  private cancelled = false;

  warn(warning: string): void {
    if (!this.warnings.includes(warning)) this.warnings = [...this.warnings, warning];
  }

  warnOfCuts(side: Side, parts: string[]): void {
    const name = 'face' in side ? inWords(side.face.label, side.face.style) : 'A back';
    for (const warning of cutWarning(parts)) this.warn(`${name}: ${warning}`);
  }

  /** Lets the page draw, and throws if the job was cancelled meanwhile. */
  async step(done: number, total: number): Promise<void> {
    this.progress = done / total;
    // A timer would be slowed to a crawl in a hidden tab.
    if (!document.hidden) await new Promise((resume) => setTimeout(resume));
    if (this.cancelled) throw new Error('Cancelled.');
  }

  readonly icon: Assets['icon'] = async (name) => {
    const path = await iconPath(name);
    if (!path) this.warn(`There is no icon “${name}”, so its place is blank.`);
    return path;
  };

  readonly picture: Assets['picture'] = async (hash) => {
    const blob = await getImage(hash);
    const picture = blob && (await createImageBitmap(blob).catch(() => undefined));
    if (!picture) this.warn('Some pictures are missing from this browser, and a pattern stands in for them.');
    return picture;
  };

  cancel(): void {
    this.cancelled = true;
  }

  async run(make: (job: PrintJob) => Promise<Download>): Promise<void> {
    [this.progress, this.warnings, this.cancelled] = [0, [], false];
    await attempt(async () => {
      try {
        const { name, type, bytes } = await make(this);
        if (!this.cancelled) downloadBlob(name, new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
      } catch (error) {
        if (!this.cancelled) throw error;
      }
    });
    this.progress = undefined;
  }
}
