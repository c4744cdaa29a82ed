import { emOf } from '../../files/cards/draw';
import { WHITE } from '../../files/cards/palette';
import type { Paint } from '../../files/print/bundle';
import { drawSide, turnOf } from '../../files/print/page';
import { paintMarks, place } from '../card/canvas';
import { settledMeasure } from '../card/measure';
import type { PrintJob } from './job.svelte';

const JPEG_QUALITY = 0.92;

export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** Paints pages on a canvas, one at a time. */
export const painterFor =
  (job: PrintJob): Paint =>
  async (pictures) => {
    const measure = await settledMeasure(JSON.stringify(pictures));
    const painted: Uint8Array[] = [];
    for (const { page, width, height, type } of pictures) {
      await job.step(painted.length, pictures.length);
      const canvas = new OffscreenCanvas(width, height);
      const context = canvas.getContext('2d')!;
      context.fillStyle = WHITE;
      context.fillRect(0, 0, width, height);
      context.imageSmoothingQuality = 'high';
      context.scale(width / page.width, height / page.height);
      for (const card of page.cards) {
        const { frame, marks, cut } = drawSide(card.side, measure);
        job.warnOfCuts(card.side, cut);
        context.save();
        place(context, card.x, card.y, turnOf(card), emOf(card.side.size));
        context.translate(-frame.width / 2, -frame.height / 2);
        await paintMarks(context, marks, job);
        context.restore();
      }
      painted.push(await bytesOf(await canvas.convertToBlob({ type, quality: JPEG_QUALITY })));
    }
    return painted;
  };
