#include "script/compiler.hpp"

#include "script/analysis/inference.hpp"
#include "script/analysis/optimiser.hpp"
#include "script/analysis/resolver.hpp"
#include "script/codegen/generator.hpp"
#include "script/syntax/parser.hpp"

namespace tamaya::script {

std::shared_ptr<const Program> compile(const files::FileSystem& files, const std::string& path,
                                       const Library& library, const CompileOptions& options) {
  auto program = std::make_shared<Program>();
  Tree tree(program->sources);
  Lexer lexer(files, path, options.dialect, tree.sources, tree.names, options.block, options.text);
  Parser(lexer, tree).parseScript(options.block != nullptr);
  resolve(tree, library, options);
  optimise(tree, options.dialect, options.optimise);
  inferTypes(tree, options.optimise);

  program->dialect = options.dialect;
  program->globalCount = tree.globalCount;
  for (const Routine* routine : tree.reachable) Generator(tree, *routine, *program).generate();
  return program;
}

}  // namespace tamaya::script
