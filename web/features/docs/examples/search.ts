export const SEARCH = {
  JavaScript: `import { Stillroom } from '@stillroom/sdk';

const { images } = new Stillroom();

const { results } = await images.search({ q: 'red shoes', content_type: 'photo', top_k: 5 });
for (const { score, filename, url } of results) console.log(score, filename, url);`,
  Python: `from stillroom import Stillroom

images = Stillroom().images

found = images.search(q="red shoes", content_type="photo", top_k=5)
for image in found["results"]:
    print(image["score"], image["filename"], image["url"])`,
};

export const SEARCH_BY_IMAGE = {
  JavaScript: `import { Stillroom } from '@stillroom/sdk';

const { images } = new Stillroom();

const { results } = await images.searchByImage({ file: 'photo.jpg', top_k: 5 });
for (const { score, filename, url } of results) console.log(score, filename, url);`,
  Python: `from stillroom import Stillroom

images = Stillroom().images

found = images.search_by_image("photo.jpg", top_k=5)
for image in found["results"]:
    print(image["score"], image["filename"], image["url"])`,
};
