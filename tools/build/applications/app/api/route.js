import { all } from '../../jobs.js';

export const POST = async () => new Response(await all());
