/**
 * The model reads these words well enough. But English also finds an image by its category and its
 * palette, and so shall they. Each is a pattern in lower case, with no accents, spaces or hyphens.
 */
type Entry = readonly [de: string, fr: string, es: string, ja: string, zh: string];

const declined = (stems: string): string => `(${stems})(e[mnrs]?)?`;

// prettier-ignore
export const COLORS = {
  red: [declined('rot'), 'rouges?', 'roj[oa]s?', '赤[い色]?|レッド', '[红紅]色?'],
  orange: [declined('orange?(farben|n)?'), 'oranges?', 'naranjas?|anaranjad[oa]s?', 'オレンジ色?|橙色', '橙色?|橘色'],
  yellow: [declined('gelb'), 'jaunes?', 'amarill[oa]s?', '黄色い?|イエロー', '[黄黃]色?'],
  green: [declined('grue?n'), 'verte?s?', 'verdes?', '緑色?|グリーン', '[绿綠]色?'],
  blue: [declined('blau'), 'bleue?s?', 'azul(es)?', '青[い色]?|ブルー', '[蓝藍]色?'],
  purple: [declined('lila(farben|n)?|violett'), 'violet(te)?s?|mauves?', 'morad[oa]s?|purpuras?|violetas?', '紫色?|パープル', '紫色?'],
  pink: [declined('rosa(farben|n)?|pink'), 'roses?', 'rosas?|rosad[oa]s?', 'ピンク色?|桃色', '粉色|粉[红紅]色?'],
  brown: [declined('braun'), 'marrons?|brune?s?', 'marron(es)?', '茶色い?|ブラウン', '[棕褐]色|咖啡色'],
  beige: [declined('beige?(farben)?'), 'beiges?', 'beiges?|beis', 'ベージュ色?', '米色'],
  white: [declined('weiss'), 'blanc(he)?s?', 'blanc[oa]s?', '白[い色]?|ホワイト', '白色?'],
  gray: [declined('grau'), 'gris(es?)?', 'gris(es)?', '灰色|グレー|グレイ', '灰色?'],
  black: [declined('schwarz'), 'noire?s?', 'negr[oa]s?', '黒[い色]?|ブラック', '黑色?'],
} satisfies Record<string, Entry>;

// prettier-ignore
const GOODS = {
  't-shirt': ['tshirts?', 't(ee)?shirts?', 'camisetas?|playeras?|remeras?', 'tシャツ|ティーシャツ', 't恤衫?'],
  'polo shirt': ['polo(shirts?|hemd(en)?)', 'polos?', 'polos?', 'ポロシャツ', 'polo衫'],
  shirt: ['hemd(en)?', 'chemises?', 'camisas?', 'シャツ', '[衬襯][衫衣]'],
  blouse: ['blusen?', 'chemisiers?|blouses?', 'blusas?', 'ブラウス', '女[式士]?[衬襯]衫'],
  'tank top': ['tanktops?|trae?gertops?|muskelshirts?|ae?rmellose[sn]?(top|shirt|oberteil)e?s?', 'debardeurs?|(haut|top|tshirt)s?sansmanches?', 'camisetas?(sinmangas|detirantes)|musculosas?', 'タンクトップ|ノースリーブ', '(无袖|运动)?背心'],
  sweater: ['(strick)?pullovers?|pullis?', 'pulls?|pullovers?|chandails?', 'sueter(es)?|jerseis', 'セーター', '毛衣'],
  sweatshirt: ['sweatshirts?', 'sweat(shirt)?s?', 'sudaderas?', 'スウェット|トレーナー', '[卫衛]衣|运动衫'],
  hoodie: ['hoodies?|kapuzen(pull(over|i)s?|sweatshirts?|jacken?)', 'hoodies?|(sweat(shirt)?|pull)s?(a)?capuche', 'hoodies?|sudaderas?concapucha', 'パーカー?|フーディー?', '[连連]帽(衫|[卫衛]衣)|帽衫'],
  jacket: ['jacken?', 'vestes?|blousons?', 'chaquetas?|cazadoras?|chamarras?', 'ジャケット|上着', '[夹夾]克衫?|外套'],
  coat: ['mae?ntel', 'manteaux?', 'abrigos?', 'コート', '大衣'],
  blazer: ['blazer|sakkos?', 'blazers?|vestons?', 'blazers?', 'ブレザー', '西[装裝]外套'],
  dress: ['kleid(er)?', 'robes?', 'vestidos?', 'ワンピース|ドレス', '[连連]衣裙'],
  skirt: ['rock|roe?cke', 'jupes?', 'faldas?', 'スカート', '裙子|半身裙'],
  pants: ['hosen?', 'pantalons?', 'pantalon(es)?', 'パンツ|長?ズボン', '[裤褲]子|[长長][裤褲]'],
  jeans: ['jeans(hosen?)?', 'jeans?', 'jeans|(pantalon(es)?)?vaqueros?', 'ジーンズ', '牛仔[裤褲]'],
  leggings: ['leggings?', 'leggings?', 'leggings?|mallas', 'レギンス', '[紧緊]身[裤褲]|打底[裤褲]'],
  sweatpants: ['(jogging|trainings)hosen?', 'pantalons?de(jogging|survetement)', 'pantalon(es)?dechandal', 'スウェットパンツ', '[运運][动動][裤褲]'],
  shorts: ['shorts|kurzen?hosen?', 'shorts?', 'shorts|pantalon(es)?cortos?', 'ショーツ|(ショート|ハーフ)パンツ|短パン|半ズボン', '短[裤褲]'],
  bra: ['bhs?', 'soutiens?gorges?', 'sujetador(es)?', 'ブラ(ジャー)?', '文胸|胸罩'],
  'sports bra': ['sportbhs?', '(brassiere|soutiens?gorge)s?desport', 'sujetador(es)?deportivos?', 'スポーツブラ', '[运運][动動](文胸|[内內]衣)'],
  underwear: ['unterwae?sche', 'sousvetements?', 'ropainterior', '下着', '[内內][衣裤褲]'],
  swimsuit: ['badeanzue?ge?', 'maillots?debain', 'banador(es)?|trajes?debano', '水着', '泳[衣装裝]'],
  pajamas: ['schlafanzue?ge?|pyjamas?', 'pyjamas?', 'pijamas?', 'パジャマ', '睡衣'],
  bodysuit: ['strampler|babybodys?', 'grenouilleres?', 'peleles?', 'ロンパース', '[连連][体體]衣'],
  socks: ['socken?', 'chaussettes?', 'calcetin(es)?', '靴下|ソックス', '[袜襪]子'],
  shoes: ['schuhe?', 'chaussures?', 'zapatos?', '靴|シューズ', '鞋子?'],
  sneakers: ['turnschuhe?|sneakers?', 'sneakers?', 'zapatillas?', 'スニーカー', '[运運][动動]鞋'],
  boots: ['stiefel', 'bottes?', 'botas?', 'ブーツ', '靴子'],
  sandals: ['sandalen?', 'sandales?', 'sandalias?', 'サンダル', '[凉涼]鞋'],
  hat: ['hut|hue?te|mue?tzen?', 'chapeaux?', 'sombreros?|gorros?', '帽子', '帽子'],
  cap: ['kappen?', 'casquettes?', 'gorras?', 'キャップ', '棒球帽'],
  scarf: ['schals?', 'echarpes?', 'bufandas?', 'マフラー|スカーフ', '[围圍]巾'],
  gloves: ['handschuhe?', 'gants', 'guantes?', '手袋', '手套'],
  belt: ['gue?rtel', 'ceintures?', 'cinturon(es)?', 'ベルト', '[腰皮][带帶]'],
  bag: ['taschen?', 'sacs?', 'bols[oa]s?', 'バッグ|かばん|カバン|鞄', '包包?'],
  backpack: ['rucksae?cke?', 'sacs?ados', 'mochilas?', 'リュック(サック)?|バックパック', '背包|[双雙]肩包'],
  watch: ['(armband)?uhr(en)?', 'montres?', 'reloj(es)?', '腕?時計', '手[表錶]'],
} satisfies Record<string, Entry>;

/** Articles and links, which say nothing beside the words above. */
const FILLER: Entry = [
  'ein(e[mnrs]?)?|der|die|das|in',
  'une?|des?|les?|la|en|couleur',
  'un[oa]?s?|el|l[oa]s?|de|en|color',
  '[のな]',
  '的|一[件条條个個双雙顶頂]',
];

const ENTRIES = Object.entries({ ...COLORS, ...GOODS, '': FILLER });

const colorsBy = (pick: (entry: Entry) => string): string =>
  Object.values(COLORS).map(pick).join('|');

export const JAPANESE_COLOR = colorsBy(([, , , ja]) => ja);
export const CHINESE_COLOR = colorsBy(([, , , , zh]) => zh);

/** A dictionary leaves the 色 of a colour, or the の or 的 after it, to whichever word is near. */
const whole = (pattern: string): RegExp => new RegExp(`^色?(?:${pattern})[の的]?$`, 'u');

/** For each language, what gives a word's English: nothing if it is unknown, '' if it is filler. */
export const GLOSSARIES = FILLER.map((_, language) => {
  const patterns = ENTRIES.map(
    ([english, entry]) => [english, whole(entry[language] ?? '')] as const,
  );
  const known = whole(ENTRIES.map(([, entry]) => entry[language]).join('|'));
  return (word: string): string | undefined =>
    known.test(word) ? patterns.find(([, pattern]) => pattern.test(word))?.[0] : undefined;
});
