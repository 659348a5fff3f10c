/** The models see no more than this, and AWS takes 4 MB at most. */
const SIDE = 1440;
const SMALL_ENOUGH_BYTES = 1024 * 1024;

export interface QueryPicture {
  file: File;
  url: string;
  /** What is sent. */
  bytes: Promise<Blob>;
}

/** An address can only name a picture, so those searched by are kept here until the page closes. */
const pictures = new Map<string, QueryPicture>();

async function shrink(file: File): Promise<Blob> {
  if (file.size <= SMALL_ENOUGH_BYTES) return file;
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(SIDE / Math.max(bitmap.width, bitmap.height), 1);
  const canvas = new OffscreenCanvas(
    Math.ceil(bitmap.width * scale),
    Math.ceil(bitmap.height * scale),
  );
  const context = canvas.getContext('2d');
  if (!context) return file;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
}

/** Gives its name. What the browser cannot read is sent as it is, for the server to judge. */
export function keepPicture(file: File): string {
  const name = Date.now().toString(36);
  pictures.set(name, {
    file,
    url: URL.createObjectURL(file),
    bytes: shrink(file).catch(() => file),
  });
  return name;
}

export function pictureNamed(name: string | undefined): QueryPicture | undefined {
  return name === undefined ? undefined : pictures.get(name);
}
