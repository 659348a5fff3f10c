import type { Camera } from '#contract/camera';
import { MAX_LABEL_LENGTH } from '#contract/limits';

/** What cameras and programs write where a caption belongs. */
const STAMPS = [
  /^((OLYMPUS|(KONICA )?MINOLTA|SANYO|SAMSUNG|KODAK) )?DIGITAL (STILL )?CAMERA$/i,
  /^(SONY DSC|SAMSUNG( CSC| CAMERA PICTURES)?|Exif_JPEG_\w+|Digital (image|StillCamera)|My beautiful picture)$/,
  /^<.*(Samsung|Digimax|KENOX).*>$/i,
  /^DCIM[\\/]/,
  // Huawei's shooting modes.
  /^(dav|mde|cof|sdr|ptr|nor|fbt|btr|bty|edf|rpt|rbt|smart|r?hdr(pl)?|oznor\w*)$/,
  /^(default|untitled|binary comment|converted P[BGNP]M file)$/i,
  /^(Created with (The )?GIMP|Processed with VSCO|LEAD Technologies|ImageJ=|\{"shape":)/,
  /^[^\p{L}\p{N}\p{Extended_Pictographic}]*$/u,
];

/** Such a caption would take the place of the model's description. */
export function isBoilerplate(text: string, { make, model }: Camera = {}): boolean {
  const start = text.slice(0, MAX_LABEL_LENGTH);
  return [make, model].includes(start) || STAMPS.some((stamp) => stamp.test(start));
}
