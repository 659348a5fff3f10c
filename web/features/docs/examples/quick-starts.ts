import { version } from '#package.json';

const PACKAGES = `${location.origin}/sdk`;

export const ENVIRONMENT = `export STILLROOM_URL=${location.origin}
export STILLROOM_API_KEY=your-key`;

export const INSTALL = {
  sdk: `npm install ${PACKAGES}/stillroom-sdk.tgz`,
  python: `pip install ${PACKAGES}/stillroom-${version}-py3-none-any.whl`,
  cli: `npm install --global ${PACKAGES}/stillroom-cli.tgz`,
};

export const JAVASCRIPT_START = `import { imageUrl, Stillroom } from '@stillroom/sdk';

const stillroom = new Stillroom();

const { id } = await stillroom.images.upload({ file: 'photo.jpg' });
const image = await stillroom.images.waitUntilReady(id);
console.log(imageUrl(image, { w: 400, f: 'auto' }));`;

export const PYTHON_START = `from stillroom import Stillroom, image_url

stillroom = Stillroom()

upload = stillroom.images.upload("photo.jpg")
image = stillroom.images.wait_until_ready(upload["id"])
print(image_url(image, w=400, f="auto"))`;

export const COMMAND_START = `stillroom upload photos
stillroom search "red shoes"
stillroom list --json`;

const env = { STILLROOM_URL: location.origin, STILLROOM_API_KEY: 'your-key' };

export const MCP_SETTINGS = JSON.stringify(
  { mcpServers: { stillroom: { command: 'stillroom', args: ['mcp'], env } } },
  null,
  2,
);
