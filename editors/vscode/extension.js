const { workspace } = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

let client;

exports.activate = () => {
  const server = { command: workspace.getConfiguration('tamaya').get('path'), args: ['lsp'] };
  client = new LanguageClient('tamaya', 'Tamaya', server, { documentSelector: [{ language: 'danmakufu' }] });
  return client.start();
};

exports.deactivate = () => client?.stop();
