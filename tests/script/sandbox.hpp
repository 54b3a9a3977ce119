#pragma once

#include <gmock/gmock.h>

#include <string>

#include "files/file_system.hpp"
#include "script/compiler.hpp"
#include "script/machine.hpp"
#include "support/temporary_folder.hpp"

namespace tamaya::script {

// A folder of scripts, and a host with just enough built-ins to watch them.
class Sandbox {
 public:
  struct Context : Host {
    using Host::Host;

    std::string log;
    Machine* machine = nullptr;
    Value message;

    void send(const Value& sent) {
      message = sent;
      machine->run(machine->findEvent("Event"));
    }
  };

  explicit Sandbox(const Dialect& dialect = {}) : library(dialect.typing) {
    options.dialect = dialect;
    library.add("Log(value)", "", [](Context& context, const Value& value) {
      context.log += context.log.empty() ? "" : " ";
      const bool isWhole =
          context.typing() == Typing::Reals && value.isReal() && value.real() == value.toInt();
      context.log += isWhole ? std::to_string(value.toInt()) : value.toString(context.typing());
    });
    library.add("Send(message)", "", [](Context& context, const Value& message) {
      context.send(message);
      return message;
    });
    library.add("Message()", "", [](Context& context) { return context.message; });
    library.add("Unknown(value)", "Hides a value's type from the compiler.",
                [](Value value) { return value; });
    library.add("Half(x)", "", [](double x) { return x / 2; });
    library.add("Least(a, b)", "", [](double a, double b) { return a < b ? a : b; });
  }

  void write(const std::string& path, std::string_view text) const { folder_.write(path, text); }

  std::shared_ptr<const Program> compileText(const std::string& text) const {
    write("main.dnh", text);
    return compile(files, "/main.dnh", library, options);
  }

  // Runs the top level, then @MainLoop for some frames. Returns the log, and after a "!" the error if there
  // is one.
  std::string run(const std::string& text, int frames = 0) {
    Work work(stepsInAFrame);
    Context context(work);
    try {
      Machine machine(compileText(text), context, limits);
      context.machine = &machine;
      machine.runTopLevel();
      for (int frame = 0; frame < frames; ++frame) {
        work.beginFrame();
        machine.run(machine.findEvent("MainLoop"));
      }
    } catch (const Error& thrown) {
      error = thrown;
      context.log += std::string("!") + thrown.what();
    }
    return context.log;
  }

  struct Example {
    std::string script;
    // The log. After a "!" comes a part of the error's message.
    std::string expected;
    int frames = 0;
  };

  // Runs each with and without optimising.
  void expectAll(const std::vector<Example>& examples) {
    for (const Example& example : examples) {
      for (const bool optimise : {false, true}) {
        SCOPED_TRACE(example.script.substr(0, 400));
        options.optimise = optimise;
        const std::string log = run(example.script, example.frames);
        const std::size_t mark = example.expected.find('!');
        if (mark == std::string::npos) {
          EXPECT_EQ(log, example.expected);
        } else {
          EXPECT_THAT(log, ::testing::StartsWith(example.expected.substr(0, mark + 1)));
          EXPECT_THAT(log, ::testing::HasSubstr(example.expected.substr(mark + 1)));
        }
      }
    }
  }

  std::string listing(const std::string& script) const { return disassemble(*compileText(script)); }

 private:
  testing::TemporaryFolder folder_;

 public:
  files::FileSystem files{{{"/", folder_.path()}}};
  Library library;
  CompileOptions options;
  Limits limits;
  std::int64_t stepsInAFrame = Work::kStepsInAFrame;
  Error error{""};
};

}  // namespace tamaya::script
