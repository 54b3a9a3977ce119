#include "script/compiler.hpp"

#include <algorithm>

#include "script/analysis.hpp"
#include "script/analysis/conversions.hpp"
#include "script/analysis/inference.hpp"
#include "script/analysis/optimiser.hpp"
#include "script/analysis/resolver.hpp"
#include "script/codegen/generator.hpp"
#include "script/syntax/parser.hpp"

namespace tamaya::script {
namespace {

// Returns the script's includes.
std::vector<Include> parse(const files::FileSystem& files, const std::string& path, const Library& library,
                           const CompileOptions& options, Tree& tree) {
  Lexer lexer(files, path, library, options, tree.sources, tree.names);
  Parser(lexer, tree).parseScript(options.block != nullptr);
  return lexer.includes();
}

}  // namespace

std::unique_ptr<Analysis> analyse(const files::FileSystem& files, const std::string& path,
                                  const Library& library, const CompileOptions& options) {
  auto analysis = std::make_unique<Analysis>();
  analysis->sources.collectFaults(analysis->faults);
  analysis->includes = parse(files, path, library, options, analysis->tree);
  resolve(analysis->tree, library, options, analysis.get());
  std::ranges::stable_sort(analysis->faults, {}, &Fault::position);
  return analysis;
}

std::shared_ptr<const Program> compile(const files::FileSystem& files, const std::string& path,
                                       const Library& library, const CompileOptions& options) {
  auto program = std::make_shared<Program>();
  Tree tree(program->sources);
  parse(files, path, library, options, tree);
  resolve(tree, library, options);
  optimise(tree, options.dialect, options.optimise);
  inferTypes(tree, options.dialect, options.optimise);
  if (options.dialect.typing != Typing::Reals) spellOutConversions(tree, options.dialect);

  program->dialect = options.dialect;
  program->globalCount = tree.globalCount;
  for (const Routine* routine : tree.reachable) Generator(tree, *routine, *program).generate();
  return program;
}

std::span<const Value> stringsOf(const Program& program) { return program.stringsInOrder; }

}  // namespace tamaya::script
