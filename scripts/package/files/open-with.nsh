; Lists Lurelight under "Open with", and leaves the default program of each file type alone.
!macro forEachExtension action
  !insertmacro ${action} eml
  !insertmacro ${action} mbox
  !insertmacro ${action} msg
  !insertmacro ${action} pst
!macroend

!macro offer extension
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${extension}\OpenWithProgids" "Lurelight.Mail" ""
!macroend

!macro withdraw extension
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${extension}\OpenWithProgids" "Lurelight.Mail"
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\Lurelight.Mail" "" "Mail"
  WriteRegStr SHELL_CONTEXT "Software\Classes\Lurelight.Mail\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" -- "%1"'
  !insertmacro forEachExtension offer
!macroend

!macro customUnInstall
  DeleteRegKey SHELL_CONTEXT "Software\Classes\Lurelight.Mail"
  !insertmacro forEachExtension withdraw
!macroend
