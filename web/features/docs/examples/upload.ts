export const UPLOAD_AND_WAIT = {
  JavaScript: `import { DuplicateImageError, Stillroom } from '@stillroom/sdk';

const { images } = new Stillroom();

try {
  const { id } = await images.upload({ file: 'photo.jpg', product_sku: 'SH-1042' });
  const image = await images.waitUntilReady(id);
  console.log(image.status, image.url, image.tags);
} catch (error) {
  if (!(error instanceof DuplicateImageError)) throw error;
  console.log('Already in the library as', error.existing.id);
}`,
  Python: `from stillroom import DuplicateImageError, Stillroom

images = Stillroom().images

try:
    upload = images.upload("photo.jpg", product_sku="SH-1042")
    image = images.wait_until_ready(upload["id"])
    print(image["status"], image["url"], image["tags"])
except DuplicateImageError as error:
    print("Already in the library as", error.existing["id"])`,
};
