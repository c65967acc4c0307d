/*! The built page includes Preact (MIT License, copyright (c) 2015-present Jason Miller), p-limit and yocto-queue (MIT License, copyright (c) Sindre Sorhus), and idb-keyval (Apache License 2.0, copyright 2016 Jake Archibald). */
import { render } from 'preact';
import { App } from './components/app.js';
import { loadEntries } from './state/storage.js';

render(<App kept={await loadEntries()} />, document.body);
