# Run by cpack on the files that it has gathered, to make them as Debian's policy has them.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(changelog ${share}/doc/${CPACK_PACKAGE_NAME}/changelog)
execute_process(COMMAND date -uR OUTPUT_VARIABLE now COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${changelog} "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source, whose git history has the changes.

 -- ${CPACK_PACKAGE_CONTACT} <>  ${now}")
file(GLOB manuals ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${changelog} ${manuals} COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
