import type { Camera } from '#contract/camera';
import { formatDay } from '../edit/field-text';

const rounded = (number: number, digits: number): number => Number(number.toFixed(digits));

/** Many models repeat the make: "NIKON CORPORATION" makes the "NIKON D750". */
function bodyOf({ make = '', model = '' }: Camera): string {
  const [brand = ''] = make.toLowerCase().split(' ');
  return model && model.toLowerCase().startsWith(brand) ? model : `${make} ${model}`.trim();
}

/** As on a camera's dial, where fractions end at a quarter. */
function formatExposure(seconds: number): string {
  return seconds <= 0.25 ? `1/${Math.round(1 / seconds)} s` : `${rounded(seconds, 1)} s`;
}

/** What the camera's clock showed, wherever the viewer is. UTC has no hour that a change skips. */
function formatClock(time: string): string {
  if (!time.includes('T')) return formatDay(time);
  const [clock, offset] = [time.slice(0, 19), time.slice(19)];
  const shown = new Date(`${clock}Z`).toLocaleString(undefined, {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone: 'UTC',
  });
  return offset ? `${shown} (UTC${offset.replace(/^(Z|.00:00)$/, '')})` : shown;
}

export function cameraFacts(camera: Camera): [label: string, value: string][] {
  const { lens, exposure, aperture, iso, focal_length, taken_at } = camera;
  const facts = {
    Taken: taken_at && formatClock(taken_at),
    Model: bodyOf(camera),
    Lens: lens,
    'Focal Length': focal_length && `${rounded(focal_length, 1)} mm`,
    Aperture: aperture && `f/${rounded(aperture, aperture < 1 ? 2 : 1)}`,
    Exposure: exposure && formatExposure(exposure),
    ISO: iso,
  };
  return Object.entries(facts).flatMap(([label, value]) => (value ? [[label, String(value)]] : []));
}
