<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%level %logger{0}: %message%n</pattern>
    </encoder>
  </appender>
  <!-- The verbose option sets this property. -->
  <logger name="org.tiltyard" level="${tiltyard.log:-WARN}"/>
  <!-- Javalin would repeat a failure to start, which the command says in one line. -->
  <logger name="io.javalin.Javalin" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
