export { type Server, startServer } from './server.js';
export type { ServerOptions } from './settings.js';
