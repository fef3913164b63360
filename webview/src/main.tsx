import { render } from 'preact';
import { App } from './app';
import { forwardEditorKeys } from './editor-keys';
import './styles/index.css';

forwardEditorKeys();
render(<App />, document.body);
