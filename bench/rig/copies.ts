import sharp, { type Sharp } from 'sharp';

interface Kind {
  name: string;
  /** The copy's longer side, from the original's. */
  side: (original: number) => number;
  encode: (image: Sharp) => Sharp;
  kernel?: 'cubic' | 'linear' | 'nearest';
}

const times = (scale: number) => (side: number) => Math.round(side * scale);
const atMost = (limit: number) => (side: number) => Math.min(side, limit);
const jpeg = (quality: number) => (image: Sharp) => image.jpeg({ quality });
const webp = (quality: number) => (image: Sharp) => image.webp({ quality, effort: 1 });
const avif = (quality: number) => (image: Sharp) => image.avif({ quality, effort: 0 });
const png = (image: Sharp): Sharp => image.png({ compressionLevel: 1 });
const enlarged = (side: number): number => Math.min(side * 1.5, side + 600);

/** What shops, chat apps and export dialogs do to a picture. */
export const KINDS_OF_COPY: Kind[] = [
  { name: 'Same size, JPEG 95', side: times(1), encode: jpeg(95) },
  { name: 'Same size, JPEG 30', side: times(1), encode: jpeg(30) },
  { name: '75%, JPEG 60', side: times(0.75), encode: jpeg(60), kernel: 'linear' },
  { name: '50%, JPEG 40', side: times(0.5), encode: jpeg(40), kernel: 'cubic' },
  { name: '50%, WebP 50', side: times(0.5), encode: webp(50) },
  { name: '33%, PNG, nearest pixel', side: times(1 / 3), encode: png, kernel: 'nearest' },
  { name: '25%, JPEG 75', side: times(0.25), encode: jpeg(75) },
  { name: '25%, JPEG 30', side: times(0.25), encode: jpeg(30) },
  { name: '640 px, AVIF 45', side: atMost(640), encode: avif(45) },
  { name: '150 px, JPEG 80', side: atMost(150), encode: jpeg(80) },
  { name: 'Enlarged, JPEG 85', side: enlarged, encode: jpeg(85), kernel: 'cubic' },
];

export async function copyOf(path: string, { side, encode, kernel }: Kind): Promise<Buffer> {
  const original = sharp(path, { autoOrient: true });
  const { width, height } = await original.metadata();
  const longer = Math.round(side(Math.max(width, height)));
  return encode(original.resize(longer, longer, { fit: 'inside', kernel })).toBuffer();
}
