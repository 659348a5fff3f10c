// What cameras and programs write by themselves, where a person's words belong.
import type { Camera } from '#contract/camera';
import type { FileTag } from '#contract/fields';
import { MAX_LABEL_LENGTH } from '#contract/limits';

const BLANKS = [
  /^(default|untitled([- ]?\d+)?|unknown|unspecified|undefined|null|n\/a)$/i,
  /^[^\p{L}\p{N}\p{Extended_Pictographic}]*$/u,
];

const MAKERS =
  'agfa(photo)?|benq|casio|fujifilm|ge|hp|jvc|kodak|konica|minolta|olympus|om|panasonic|pentax|' +
  'polaroid|ricoh|samsung|sanyo|sony|toshiba|vivitar';
/** Huawei's and Honor's shooting modes, which they also run together. */
const MODES =
  'bsh|bt[fry]|cof|cuva|dav|dig|edf|fbt|frem|hdr|mde|mdn|mon|nfd|nor|ptf?|ptr|qrf|rbsm|rbt|rpt|sdr';
const MODE = new RegExp(`^_?(oz|r|f)?(${MODES}){1,3}(pl)?(_HDRB|_vivid|_soft|[A-Z]{2,4})?$`);
/** Modes that a person might write too. */
const WORD = /^(dig|hdr|mon|nor|pt)$/;

const CAPTIONS = [
  new RegExp(`^((${MAKERS}) ){0,2}digital ?(still ?)?camera$`, 'i'),
  /^(oznor\w*|oplus_\d+)$/,
  /^(SONY DSC|SAMSUNG( CSC| CAMERA PICTURES| DIGIMAX.*| TECHWIN.*)?|Exif_JPEG_\w+|DCF \d\.\d|AppleMark)$/,
  /^(Digital image|JPEG image|My beautiful picture|binary comment|converted P[BGNP]M file)$/i,
  /^(<.*(Samsung|Digimax|KENOX).*>|(VLUU|KENOX) .*\/ ?Samsung .*)$/i,
  /^(DCIM[\\/]|(IMG|_MG|DSC[FN]?|_DSC|DJI|GOPR|PXL|PICT)_?\d[\d_]{3,}(\.\w{3,4})?$)/i,
  /^(Created with (The )?GIMP|Processed with (VSCO|MOLDIV)|File written by Adobe|CREATOR: gd-jpeg)/,
  /^(Optimized by JPEGmini|LEAD Technologies|ACD Systems Digital|Autosave-File vom d-lab)/,
  /^(Microsoft (Word|PowerPoint) - |PowerPoint Presentation$)/,
  /^(MediaTek Camera|Maker:.*,Date:|filter: ?-?\d+;|ImageJ=|\{"shape":|<\?xml )/,
];

/** A maker's name can be a true credit, so few of the stamps above apply to one. */
const NAMES = [/^(anonymous|Picasa|Camera Owner|(Unknown|Your) (Photographer|Artist|Name))$/i];

function namesCamera(text: string, { make = '', model = '' }: Camera): boolean {
  const [brand = ''] = make.split(' ');
  const rest = text.replace(/ (digital (still )?camera|dsc)$/i, '').toLowerCase();
  const names = [make, model, `${make} ${model}`, `${brand} ${model}`];
  return [...names, ...(rest.length < text.length ? [brand] : [])].some(
    (name) => name.toLowerCase() === rest,
  );
}

/** Their phones gain new modes all the time, and write each as one short word. */
function isPhoneMode(text: string, place: FileTag, { make = '' }: Camera): boolean {
  if (MODE.test(text) && !WORD.test(text)) return true;
  const isTheirs = place === 'exif:ImageDescription' && /^(huawei|honor)/i.test(make);
  return isTheirs && /^_?[a-z][a-zA-Z]{1,15}$/.test(text);
}

/** Such a caption would take the place of the model's description. */
export function isCaptionStamp(text: string, place: FileTag, camera: Camera = {}): boolean {
  const start = text.slice(0, MAX_LABEL_LENGTH);
  return (
    [...BLANKS, ...CAPTIONS].some((stamp) => stamp.test(start)) ||
    namesCamera(start, camera) ||
    isPhoneMode(start, place, camera)
  );
}

export function isNameStamp(text: string, { model }: Camera = {}): boolean {
  const start = text.slice(0, MAX_LABEL_LENGTH);
  return start === model || [...BLANKS, ...NAMES].some((stamp) => stamp.test(start));
}
