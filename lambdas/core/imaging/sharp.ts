import sharp from 'sharp';

// No image is read twice, so libvips' cache would only hold on to memory.
sharp.cache(false);

export { sharp };
