import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The manifest, and a service worker that stores the app. src/ui/offline registers it. */
export function offline(): Plugin[] {
  return VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Verb Forge',
      short_name: 'Verb Forge',
      description: 'A workbench for card-game designers.',
      display: 'standalone',
      background_color: '#f6f3ed',
      theme_color: '#fffefb',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,json,svg,png,webp,woff2}'],
      // Megabytes that most designers never need: each file is stored once it has been used.
      globIgnores: ['icons/**', '**/pdf-file-*.js', '**/*.bot-*.js'],
      runtimeCaching: [
        {
          urlPattern: /\/icons\/\w+\.json$|(\/pdf-file|\.bot)-[\w-]+\.js$|\.woff$/,
          handler: 'StaleWhileRevalidate',
          options: { cacheName: 'verb-forge-on-demand' },
        },
      ],
      // Routes are in the fragment, so only the index itself is a page. Chat apps add a query to links.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // So that the first visit's page, too, loads its later screens from the store.
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
