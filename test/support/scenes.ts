import sharp from 'sharp';

const drawn = (shapes: string) =>
  sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="600" height="450">${shapes}</svg>`),
  )
    .png()
    .toBuffer();

const fill = (colour: string) => `<rect width="600" height="450" fill="${colour}"/>`;

/** A product shot of sorts, as a PNG. Each pose has another outline. */
export function scene({ pose = 0, body = '#1c1c1e', trim = '#c03028', backdrop = 'white' } = {}) {
  return drawn(`${fill(backdrop)}
    <g transform="rotate(${pose * 23} 300 225)">
      <circle cx="300" cy="80" r="45" fill="#d9a583"/>
      <path d="M210 130h180l70 150-45 20-35-70v180H220V230l-35 70-45-20z" fill="${body}"/>
      <rect x="295" y="135" width="10" height="270" fill="${trim}"/>
    </g>`);
}

/** Lines of "words" in one layout. The seed decides the words of one line. */
export function textPage(seed: number) {
  const words = Array.from({ length: 20 * 12 }, (_, word) => {
    const [line, column] = [Math.floor(word / 12), word % 12];
    const width = 12 + ((word * 7 + (line === 9 ? seed * 11 : 0)) % 24);
    return `<rect x="${60 + column * 40}" y="${30 + line * 20}" width="${width}" height="7"/>`;
  });
  return drawn(fill('white') + words.join(''));
}

export function copyOf(picture: Buffer, width = 300, quality = 60) {
  return sharp(picture).resize(width).jpeg({ quality }).toBuffer();
}
