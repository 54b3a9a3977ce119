#include "authoring/lsp/server.hpp"

#include <istream>
#include <set>

#include "authoring/lsp/requests.hpp"

namespace tamaya::authoring::lsp {
namespace {

namespace fs = std::filesystem;

// Copying and comparing JSON recurses.
constexpr int kDeepestMessage = 200;

constexpr std::array<std::pair<std::string_view, Json (*)(const Cursor&, const Json&)>, 6>
    kQuestionsAtCursor = {{
        {"textDocument/completion", completion},
        {"textDocument/signatureHelp", signatureHelp},
        {"textDocument/hover", hover},
        {"textDocument/definition", definition},
        {"textDocument/references", references},
        {"textDocument/rename", rename},
    }};

constexpr const char* kIntroduction = R"({
  "serverInfo": {"name": "tamaya"},
  "capabilities": {
    "textDocumentSync": {"openClose": true, "change": 1, "save": {"includeText": false}},
    "completionProvider": {"triggerCharacters": ["@", "#", "\"", "/"]},
    "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
    "hoverProvider": true,
    "definitionProvider": true,
    "referencesProvider": true,
    "renameProvider": true,
    "documentSymbolProvider": true,
    "codeActionProvider": {"codeActionKinds": ["quickfix"]}
  }
})";

constexpr const char* kWatchRequest = R"({
  "id": "watch",
  "method": "client/registerCapability",
  "params": {"registrations": [{
    "id": "watch",
    "method": "workspace/didChangeWatchedFiles",
    "registerOptions": {"watchers": [{"globPattern": "**/*"}]}
  }]}
})";

Json diagnosticOf(const Finding& finding) {
  return {{"range", rangeAt(finding.place, finding.length)},
          {"severity", finding.isError() ? 1 : 2},
          {"code", finding.code},
          {"source", "tamaya"},
          {"message", finding.message}};
}

class Server {
 public:
  Server(std::ostream& output, const fs::path& stockFolder, std::optional<script::Version> version)
      : output_(output), workspace_(stockFolder, version) {}

  bool hasExited = false;
  bool isShutDown = false;

  void handle(const std::string& body) {
    // A notification has none, and gets no answer even if it fails.
    std::optional<Json> id = Json();
    const auto refuse = [&](int code, const char* why) {
      send(id ? Json{{"id", *id}, {"error", {{"code", code}, {"message", why}}}}
              : Json{{"method", "window/logMessage"}, {"params", {{"type", 1}, {"message", why}}}});
    };
    try {
      const Json message = Json::parse(body, [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
        if (depth > kDeepestMessage) throw Refusal(Refusal::kParseError, "the message is nested too deeply");
        return true;
      });
      if (!message.is_object()) throw Refusal(Refusal::kInvalidRequest, "a message must be an object");
      if (!message.contains("method")) return;
      id = message.contains("id") ? std::optional(message["id"]) : std::nullopt;
      const Json parameters = message.value("params", Json::object());
      id ? send({{"id", *id}, {"result", answer(message["method"], parameters)}})
         : note(message["method"], parameters);
    } catch (const Refusal& refusal) {
      refuse(refusal.code, refusal.what());
    } catch (const Json::parse_error& error) {
      refuse(Refusal::kParseError, error.what());
    } catch (const Json::exception& error) {
      refuse(Refusal::kInvalidParameters, error.what());
    } catch (const std::runtime_error& error) {
      refuse(Refusal::kFailed, error.what());
    }
  }

  // Those of the open files' scripts, with their includes.
  void publishDiagnostics() {
    if (!std::exchange(hasChanged_, false)) return;
    std::map<std::string, std::set<Json>> current;
    for (const auto& old : published_) current[old.first];
    for (const std::string& uri : workspace_.openUris()) {
      std::set<Json>& own = current[uri];
      try {
        for (const Finding& finding : workspace_.view(uri).script.findings)
          current[workspace_.uriOf(finding.place.file)].insert(diagnosticOf(finding));
      } catch (const std::runtime_error& error) {
        own.insert(diagnosticOf({Finding::kCompileError, error.what(), {}}));
      }
    }
    for (const auto& [uri, diagnostics] : current) {
      // An editor moves its marks with each edit, so those of an open file are sent even if they are the
      // same.
      send({{"method", "textDocument/publishDiagnostics"},
            {"params", {{"uri", uri}, {"diagnostics", diagnostics}}}});
    }
    std::erase_if(current, [](const auto& file) { return file.second.empty(); });
    published_ = std::move(current);
  }

 private:
  void send(Json message) {
    message["jsonrpc"] = "2.0";
    writeMessage(output_, message);
  }

  Json answer(const std::string& method, const Json& parameters) {
    if (method == "initialize") return initialise(parameters);
    if (!isInitialised_) throw Refusal(Refusal::kNotInitialised, "'initialize' must come first");
    if (isShutDown) throw Refusal(Refusal::kInvalidRequest, "the server has shut down");
    publishDiagnostics();
    if (method == "shutdown") {
      isShutDown = true;
      return nullptr;
    }
    if (method == "textDocument/codeAction") return quickFixes(parameters);
    if (method == "textDocument/documentSymbol") return documentSymbols(workspace_.view(uriIn(parameters)));
    for (const auto& question : kQuestionsAtCursor) {
      if (question.first != method) continue;
      const std::optional<Cursor> cursor = cursorAt(workspace_, parameters);
      return cursor ? question.second(*cursor, parameters) : Json();
    }
    throw Refusal(Refusal::kUnknownMethod, "there is no method " + method);
  }

  void note(const std::string& method, const Json& parameters) {
    hasExited = method == "exit";
    if (method == "initialized" && canWatch_) send(Json::parse(kWatchRequest));
    if (method == "textDocument/didOpen") {
      workspace_.open(uriIn(parameters), parameters.at("textDocument").at("text"));
    } else if (method == "textDocument/didChange") {
      for (const Json& change : parameters.at("contentChanges"))
        workspace_.change(uriIn(parameters), change.at("text"));
    } else if (method == "textDocument/didClose") {
      workspace_.close(uriIn(parameters));
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
      workspace_.refresh();
    } else {
      return;
    }
    hasChanged_ = true;
  }

  static std::string uriIn(const Json& parameters) { return parameters.at("textDocument").at("uri"); }

  Json initialise(const Json& parameters) {
    const auto addFolder = [&](const Json& uri) {
      if (const auto folder = uri.is_string() ? pathOfUri(uri.get<std::string>()) : std::nullopt)
        workspace_.folders.push_back(fs::weakly_canonical(*folder));
    };
    for (const Json& folder : parameters.value("workspaceFolders", Json())) addFolder(folder.at("uri"));
    addFolder(parameters.value("rootUri", Json()));
    const Json::json_pointer watches("/capabilities/workspace/didChangeWatchedFiles/dynamicRegistration");
    canWatch_ = parameters.contains(watches) && parameters[watches] == true;
    isInitialised_ = true;
    return Json::parse(kIntroduction);
  }

  Json quickFixes(const Json& parameters) {
    const std::string uri = uriIn(parameters);
    const int first = parameters.at("range").at("start").at("line");
    const int last = parameters.at("range").at("end").at("line");
    std::set<Json> fixes;
    for (const Finding& finding : workspace_.view(uri).script.findings) {
      const int line = finding.place.line - 1;
      if (finding.replacement.empty() || line < first || line > last ||
          workspace_.uriOf(finding.place.file) != uri)
        continue;
      Json fix = {{"title", "Change to " + finding.replacement},
                  {"kind", "quickfix"},
                  {"diagnostics", Json::array({diagnosticOf(finding)})}};
      fix["edit"]["changes"][uri].push_back(
          {{"range", rangeAt(finding.place, finding.length)}, {"newText", finding.replacement}});
      fixes.insert(std::move(fix));
    }
    return fixes;
  }

  std::ostream& output_;
  Workspace workspace_;
  std::map<std::string, std::set<Json>> published_;
  bool isInitialised_ = false;
  bool canWatch_ = false;
  bool hasChanged_ = false;
};

}  // namespace

bool serve(std::istream& input, std::ostream& output, const fs::path& stockFolder,
           std::optional<script::Version> version) {
  Server server(output, stockFolder, version);
  while (!server.hasExited) {
    const std::optional<std::string> body = readMessage(input);
    if (!body) break;
    server.handle(*body);
    // Keys that were typed meanwhile would outdate the work.
    if (input.rdbuf()->in_avail() <= 0) server.publishDiagnostics();
  }
  return server.isShutDown;
}

}  // namespace tamaya::authoring::lsp
