"""What every layer needs and none owns: compiling, field types, names, files and progress."""
