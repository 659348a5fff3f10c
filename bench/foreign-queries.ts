interface Language {
  /** In the order of `COLOURS`, each as it goes before or after a noun of every `form`. */
  colours: string;
  /** For each of the catalogue's shelves: the query around `%`, and the colour's form in it. */
  shelves: Record<string, [query: string, form?: number]>;
  /** Things that a clothing shop lacks. */
  lacked: string;
}

const COLOURS = 'black blue brown gray green orange purple red white yellow'.split(' ');

/** Translated by a model. */
export const LANGUAGES: Record<string, Language> = {
  German: {
    colours: `schwarze/schwarzer/schwarzes blaue/blauer/blaues braune/brauner/braunes
      graue/grauer/graues grüne/grüner/grünes orangefarbene/orangefarbener/orangefarbenes lila
      rote/roter/rotes weiße/weißer/weißes gelbe/gelber/gelbes`,
    shelves: {
      'Hoodies & Sweatshirts': ['% Kapuzenpullover', 1],
      Jackets: ['% Jacke'],
      Tees: ['% T-Shirt', 2],
      Tanks: ['% Tanktop', 2],
      Pants: ['% Hose'],
      Shorts: ['% kurze Hose'],
    },
    lacked: `Giraffe, Traktor, Elefant, Flugzeug, Wasserfall, Klavier, Leuchtturm, Vulkan, Kätzchen,
      Fahrrad, Schloss, Sonnenblume, U-Boot, Pinguin, Pferd, Banane, roter Sportwagen, blauer Wal,
      grüner Apfel, schwarze Katze`,
  },
  French: {
    colours: `noir/noire bleu/bleue marron gris/grise vert/verte orange violet/violette rouge
      blanc/blanche jaune`,
    shelves: {
      'Hoodies & Sweatshirts': ['sweat à capuche %'],
      Jackets: ['veste %', 1],
      Tees: ['t-shirt %'],
      Tanks: ['débardeur %'],
      Pants: ['pantalon %'],
      Shorts: ['short %'],
    },
    lacked: `girafe, tracteur, éléphant, avion, cascade, piano à queue, phare, volcan, chaton, vélo,
      château, tournesol, sous-marin, manchot, cheval, banane, voiture de sport rouge,
      baleine bleue, pomme verte, chat noir`,
  },
  Spanish: {
    colours: `negro/negra azul marrón gris verde naranja morado/morada rojo/roja blanco/blanca
      amarillo/amarilla`,
    shelves: {
      'Hoodies & Sweatshirts': ['sudadera con capucha %', 1],
      Jackets: ['chaqueta %', 1],
      Tees: ['camiseta %', 1],
      Tanks: ['camiseta sin mangas %', 1],
      Pants: ['pantalón %'],
      Shorts: ['pantalón corto %'],
    },
    lacked: `jirafa, tractor agrícola, elefante, avión, cascada, piano de cola, faro, volcán, gatito,
      bicicleta, castillo, girasol, submarino, pingüino, caballo, plátano, coche deportivo rojo,
      ballena azul, manzana verde, gato negro`,
  },
  Japanese: {
    colours: '黒い 青い 茶色の グレーの 緑の オレンジ色の 紫の 赤い 白い 黄色い',
    shelves: {
      'Hoodies & Sweatshirts': ['%パーカー'],
      Jackets: ['%ジャケット'],
      Tees: ['%Tシャツ'],
      Tanks: ['%タンクトップ'],
      Pants: ['%ズボン'],
      Shorts: ['%ショートパンツ'],
    },
    lacked: `キリン, トラクター, 象, 飛行機, 滝, ピアノ, 灯台, 火山, 子猫, 自転車, 城, ひまわり, 潜水艦,
      ペンギン, 馬, バナナ, 赤いスポーツカー, シロナガスクジラ, 青りんご, 黒い猫`,
  },
  Chinese: {
    colours: '黑色 蓝色 棕色 灰色 绿色 橙色 紫色 红色 白色 黄色',
    shelves: {
      'Hoodies & Sweatshirts': ['%连帽衫'],
      Jackets: ['%夹克'],
      Tees: ['%T恤'],
      Tanks: ['%背心'],
      Pants: ['%裤子'],
      Shorts: ['%短裤'],
    },
    lacked: `长颈鹿, 拖拉机, 大象, 飞机, 瀑布, 钢琴, 灯塔, 火山, 小猫, 自行车, 城堡, 向日葵, 潜水艇,
      企鹅, 马, 香蕉, 红色跑车, 蓝鲸, 青苹果, 黑猫`,
  },
};

export function colourQuery({ colours, shelves }: Language, colour: string, shelf: string): string {
  const forms = colours.split(/\s+/)[COLOURS.indexOf(colour)]?.split('/');
  const [query, form = 0] = shelves[shelf] ?? [];
  if (!forms || !query) throw new Error(`There is no query for ${colour} ${shelf}`);
  return query.replace('%', forms[form] ?? forms[0] ?? '');
}
