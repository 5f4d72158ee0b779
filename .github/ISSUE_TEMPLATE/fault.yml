name: A fault
description: A wrong result, a crash, a hang, or a shader that should compile
body:
  - type: textarea
    attributes:
      label: The smallest shader that shows it
      render: glsl
    validations:
      required: true
  - type: input
    attributes:
      label: The command, or the options of the call
    validations:
      required: true
  - type: input
    attributes:
      label: What gliss --version prints, and your system
    validations:
      required: true
  - type: textarea
    attributes:
      label: What happened, and what you expected
      description: If glslc or a driver does otherwise, say which version.
    validations:
      required: true
