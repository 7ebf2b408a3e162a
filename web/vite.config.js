import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../voicesim/static",
    emptyOutDir: true,
    // The server's content security policy refuses scripts from data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // The libraries' "use client" lines mean nothing without server rendering.
      onLog: (level, log, show) => log.code === "MODULE_LEVEL_DIRECTIVE" || show(level, log),
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true, changeOrigin: false } } },
});
