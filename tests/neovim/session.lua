-- What the script `run` does in the editor. It presses keys, and waits for what a user would see.

vim.fn.writefile({ "struct Light { vec3 color; float power; };" }, "light.glsl")
vim.fn.writefile({
  "#version 450",
  '#include "light.glsl"',
  "layout(binding = 0) uniform Scene { Light sun; };",
  "layout(location = 0) out vec4 result;",
  "void main() {",
  "  /* é */ result = vec4(sun.color * gain, 1);",
  "}",
}, "lit.frag")

-- The editor must run between the steps, so they are a coroutine that sleeps.
local function wait_for(what, is_done)
  local steps = coroutine.running()
  for _ = 1, 600 do
    if is_done() then
      print("ok: " .. what .. "\n")
      return
    end
    vim.defer_fn(function() coroutine.resume(steps) end, 50)
    coroutine.yield()
  end
  error("never saw " .. what .. "; the diagnostics are " .. vim.inspect(vim.diagnostic.get()))
end

local function line(buffer, number)
  return vim.fn.getbufoneline(buffer, number)
end

local function use_the_editor()
  vim.cmd.edit("lit.frag")
  wait_for("the error", function() return #vim.diagnostic.get(0) > 0 end)
  local found = vim.diagnostic.get(0)[1]
  assert(found.code == "undeclared-identifier", vim.inspect(found))
  assert(line("lit.frag", found.lnum + 1):sub(found.col + 1, found.end_col) == "gain", vim.inspect(found))

  vim.api.nvim_input("/gain<CR>cwsun.p<C-x><C-o>")
  wait_for("the completion", function() return line("lit.frag", 6):find("sun.power", 1, true) end)
  vim.api.nvim_input("<Esc>")
  wait_for("the error gone, without saving", function() return #vim.diagnostic.get(0) == 0 end)

  vim.api.nvim_input("grn")
  wait_for("the prompt for a name", function() return vim.fn.getcmdline() == "power" end)
  vim.api.nvim_input("<C-u>intensity<CR>")
  wait_for("the rename, in both files", function()
    return line("lit.frag", 6) == "  /* é */ result = vec4(sun.color * sun.intensity, 1);"
      and line("light.glsl", 1) == "struct Light { vec3 color; float intensity; };"
  end)

  for _, name in ipairs({ "a.mesh", "a.task", "a.rgen", "a.vert.glsl" }) do
    vim.cmd("hide edit " .. name)
    wait_for("the server attached to " .. name, function()
      return #vim.lsp.get_clients({ bufnr = 0, name = "gliss" }) == 1
    end)
  end
end

vim.schedule(coroutine.wrap(function()
  local has_passed, message = pcall(use_the_editor)
  if not has_passed then
    io.stderr:write(message, "\n")
  end
  vim.cmd(has_passed and "qall!" or "cquit")
end))
