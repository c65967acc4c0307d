/*! The built page includes Preact: MIT License, copyright (c) 2015-present Jason Miller. */
import { render } from 'preact';
import { App } from './components/app.js';

render(<App />, document.body);
