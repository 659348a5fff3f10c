import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const host = process.env.STILLROOM_DEV_HOST ?? 'http://127.0.0.1:4280';
const HOST_PATHS = ['/api', '/auth', '/cdn', '/storage', '/config.json'];

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../node_modules/.cache/vite',
  plugins: [react(), tailwindcss()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Vite's default, assets/, is one of the app's routes.
    assetsDir: 'static',
    // The content security policy takes no font from a data: URL.
    assetsInlineLimit: 0,
  },
  server: {
    // The host builds its URLs from the Host header, so it must see the dev server's.
    proxy: Object.fromEntries(
      HOST_PATHS.map((path) => [path, { target: host, changeOrigin: false }]),
    ),
  },
});
