import { PDFiumLibrary } from '@hyzyla/pdfium';

const PIXELS_PER_MM = 4;

/** Each page as a PDF reader shows it: its size in millimetres, its text, and where a colour lies. */
export async function renderPdf(bytes) {
  const library = await PDFiumLibrary.init();
  const document = await library.loadDocument(bytes);
  const pages = [];
  for (const page of document.pages()) {
    const text = page.getText();
    const picture = await page.render({ scale: (PIXELS_PER_MM * 25.4) / 72, render: 'bitmap' });
    const [width, height] = [picture.originalWidth, picture.originalHeight].map(
      (points) => (points * 25.4) / 72,
    );
    pages.push({ text, width, height, patches: (color) => patchesOf(picture, color) });
  }
  document.destroy();
  library.destroy();
  return pages;
}

/** The box around each connected patch of exactly this red, green and blue, in millimetres. */
function patchesOf({ data, width, height }, color) {
  const left = new Set();
  for (let pixel = 0; pixel < width * height; pixel++)
    if (color.every((value, channel) => data[4 * pixel + channel] === value)) left.add(pixel);
  const patches = [];
  for (const first of left) {
    const patch = [first];
    left.delete(first);
    for (const pixel of patch)
      for (const next of [pixel - 1, pixel + 1, pixel - width, pixel + width])
        if (left.delete(next)) patch.push(next);
    const [[x, across], [y, down]] = [(pixel) => pixel % width, (pixel) => Math.floor(pixel / width)].map(
      (axis) => {
        const places = [...new Set(patch.map(axis))];
        return [(Math.min(...places) + Math.max(...places) + 1) / 2, places.length].map(
          (length) => length / PIXELS_PER_MM,
        );
      },
    );
    patches.push({ x, y, width: across, height: down });
  }
  return patches;
}
