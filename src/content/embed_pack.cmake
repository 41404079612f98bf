# Writes OUTPUT, the source of `core_files()`, from the files that LIST names. Their names are relative to BASE.
file(READ ${LIST} paths)
string(STRIP "${paths}" paths)
set(entries "")
foreach(path IN LISTS paths)
  file(RELATIVE_PATH name ${BASE} ${path})
  file(READ ${path} text)
  string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"content/problem.hpp\"

namespace wickdelve {

std::span<const SourceFile> core_files() {
    static const std::vector<SourceFile> files{
${entries}    };
    return files;
}

}  // namespace wickdelve
")
