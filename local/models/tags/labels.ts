export interface Label {
  caption: string;
  /** Its own tag, then the broader ones: "duck", "bird", "animal". */
  tags: string[];
}

/**
 * Reads lists such as `{ animal: 'a bird, a duck > bird' }`. A phrase implies the tag after its `>`,
 * and the name of its list unless that is `other`. One in brackets is no tag itself: the model
 * cannot be trusted with it, but without it its pictures would go to a wrong neighbour.
 */
export function labelsOf(
  lists: Record<string, string>,
  captionOf = (phrase: string) => `a photo of ${phrase}`,
): Label[] {
  return Object.entries(lists).flatMap(([name, list]) =>
    list.split(',').map((entry) => {
      const [written = '', ...broader] = entry.split('>').map((part) => part.trim());
      const phrase = written.replace(/[()]/g, '');
      const own = phrase === written ? [phrase.replace(/^(?:an?|the) /, '')] : [];
      const tags = [...own, ...broader];
      return { caption: captionOf(phrase), tags: name === 'other' ? tags : [...tags, name] };
    }),
  );
}
