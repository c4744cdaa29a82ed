/** Enough to cover the largest card, with its bleed, at 300 dpi. */
const LONGEST_SIDE = 1500;
const QUALITY = 0.88;

/** Redrawn, so that what is stored is small, and is a picture and nothing else. */
export async function redraw(file: File): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(
      `“${file.name}” is not a picture that this browser can read. Try a PNG, JPEG or WebP file.`,
    );
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = canvas.getContext('2d')!;
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const webp = await canvas.convertToBlob({ type: 'image/webp', quality: QUALITY });
  if (webp.type === 'image/webp') return webp;
  // Safari cannot write WebP and answers with a far larger PNG, which only a see-through picture needs.
  return jpegOrPng(canvas);
}

export function jpegOrPng(canvas: OffscreenCanvas): Promise<Blob> {
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  const isOpaque = data.every((value, index) => index % 4 !== 3 || value === 255);
  return canvas.convertToBlob({ type: isOpaque ? 'image/jpeg' : 'image/png', quality: QUALITY });
}
