import { expect, test } from '@jest/globals';
import { termsIn } from '#core/base/terms';
import { parseQuery } from '#core/features/search/query';

function finds(query: string, text: string) {
  const held = new Set(termsIn(text));
  const lists = [...parseQuery(query).words.values()].flatMap(({ terms }) => terms);
  return lists.length > 0 && lists.every((terms) => terms.some((term) => held.has(term)));
}

test.each([
  ['tshirt', 't-shirt', 't shirt', 'TShirt', 'T‑Shirts'],
  ['raincoat', 'rain coat', 'Rain-Coat', 'RainCoat'],
  ['XMLFile', 'xml file', 'xmlfile'],
  ['NorthFaceJacket', 'north face jacket'],
  ['ready-to-wear', 'ReadyToWear', 'readytowear'],
  ["O'Neill", 'oneill', 'O’Neill'],
  ["men's", 'mens'],
  ['H&M', 'hm'],
  ['Packshot7', 'packshot 7', 'PACKSHOT7'],
  ['Jürgens', 'Juergens', 'Jurgens', 'Ju\u0308rgens', 'JÜRGENS'],
  ['Köln', 'Koeln', 'Koln'],
  ['Müller-Lüdenscheidt', 'mueller luedenscheidt'],
  ['grün', 'gruen'],
  ['Søren', 'Soeren', 'Soren'],
  ['Straße', 'Strasse', 'STRAẞE'],
  ['Stormveil™', 'Stormveil®', '©Stormveil', 'Stormveil℠', 'storm\u00adveil', 'Ｓｔｏｒｍｖｅｉｌ'],
  ['ジャケット', 'ｼﾞｬｹｯﾄ', 'ジャケット'.normalize('NFD'), 'じゃけっと'],
  ['재킷', '재킷'.normalize('NFD')],
])('%s and its other spellings find each other', (...spellings) => {
  const missed = spellings.flatMap((query) =>
    spellings.filter((text) => !finds(query, text)).map((text) => `${query} in ${text}`),
  );
  expect(missed).toEqual([]);
});

test.each([
  ['cremieux', 'Crémieux11.jpg'],
  ['cremieux', 'Cre\u0301mieux11.jpg'],
  ['packshot', '07Packshot.jpg'],
  ['Packshot07', 'Packshot 07'],
  ['2024 summer', 'Summer2024'],
  ['lookbook', 'SS24Lookbook'],
  ['northface', 'NorthFaceJacket'],
  ['shirt', 'T-Shirt'],
  ['tshirt', 'T_SHIRT.jpg'],
  ['tshirt', 'A man who stands at the side of a road in a blue t shirt'],
  ...['新', '新品', '品发', '季新品发', '发布会 秋季'].map((query) => [query, '秋季新品发布会']),
  ['新品2024', '2024秋季新品'],
  ['红色的夹克', '红色皮夹克'],
  ['赤いジャケット', '赤いレザージャケット'],
  ['ャケッ', 'レザージャケット'],
  ['シャツ', '白いTシャツ'],
  ['재킷', '가죽재킷을 입은 여자'],
  ['แดง', 'เสื้อสีแดง'],
  ['น้ำ', 'ขวดน้ำสีดำ'],
])('%s finds %s', (query, text) => expect(finds(query, text)).toBe(true));

test.each([
  ['blue', 'Blu-ray'],
  ['pot', 'Poets'],
  ['gust', 'Guests'],
  ['t-shirt', 'A shirt'],
  ['tshirt', "A shirt that isn't"],
  ['stop', "Men's top"],
  ['card', 'car_d.jpg'],
  ['carpet', 'A pet in a car'],
  ['along', 'A long coat'],
  ['InDesign', 'A design'],
  ['bed', '0193a7c2-bed4-7abc-8def-0123456789ab.jpg'],
  ['cat', 'x9Cat3kQz7Lm.jpg'],
  ['MH-01', 'MH02_01.jpg'],
  ['tm', 'Stormveil™'],
  ['品新', '秋季新品发布会'],
  ['バッグ', 'バック'],
])('%s does not find %s', (query, text) => expect(finds(query, text)).toBe(false));

test.each([
  ['keywords', ['赤いジャケット', '红色的皮夹克', '2024秋季新品', 'NorthFace GoreTex jacket']],
  ['sentence', ['两个男人在打篮球', '两个人正在爬行。', '赤いジャケットを着た女性が歩いています']],
  ['sentence', ['穿着23号球衣的男人在打篮球', 'Mladý kluk skáče z kamene v lese']],
  ['code', ['新品-001', '秋季新品_01', '秋季新品.jpg', 'Packshot07']],
])('these are read as %s: %j', (kind, queries) => {
  expect(queries.map((query) => parseQuery(query).kind)).toEqual(queries.map(() => kind));
});
